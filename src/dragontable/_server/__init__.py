"""HTTP and WebSocket routes, and the store."""
