export const common = { close: "Close", offline: "Not connected just now." };
