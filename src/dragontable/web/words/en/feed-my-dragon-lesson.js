/**
 * The guide's bubbles, by how many moves of lesson.json have been played. A bubble stays until the
 * next, and the long ones fall where the game waits for the learner.
 * @type {Record<number, string>}
 */
export const bubbles = {
  0: "Welcome to market day! Win all the cards to win the game. Press Flip to play your top card.",
  1: "A pig is just food, so the turn passes.",
  2: "Food again, and nothing happens. Your turn: flip!",
  3: "A dragon! Press “Feed my Dragon!” In a real game, be quick: shout before the next flip.",
  4: "Two spots, so your rival must feed it two cards. If both are food…",
  6: "…your dragon is fed!",
  7: "A fed dragon wins you all the cards in the middle. They went under your pile. Flip again!",
  8: "Now watch your rival…",
  9: "Uh-oh, a dragon with three spots!",
  10: "Your rival shouted, so now you must feed it three cards. Flip the first.",
  11: "One eaten, two to go. Only a special card can save you. Flip again!",
  12: "Your own dragon takes over! The other is forgotten. Shout!",
  13: "This little one eats just one card…",
  15: "You turned the tables and won the lot. Flip again.",
  16: "Keep your eyes on your rival’s card…",
  17: "A big dragon, but your rival is daydreaming! Flip before they shout.",
  18: "That dragon is lost!",
  19: "A lost dragon gets no food, so always shout quickly. Now look: wheat, then chicken… Flip!",
  20: "Wheat, food, wheat is a sandwich! At some tables, the first to slam it wins the cards. Slam it!",
  21: "Delicious! There are two more special cards to meet. Flip.",
  22: "The Jester lets you swap piles with anybody. Yours is the thicker one, so keep it.",
  23: "A wise choice.",
  24: "Your turn. Who will turn up next?",
  25: "The Outlaw! You steal one of these cards, and the rest go in the tin. Take the dragon!",
  26: "Your rival’s pile is getting very thin…",
  27: "A player with no cards is out. Can you finish the game? Flip!",
  28: "You know what to do!",
  29: "Three cards to eat, and your rival has just three left…",
  32: "Your rival is out, and the last player in wins!",
  33: "You won! Now you are ready for a real race.",
};
