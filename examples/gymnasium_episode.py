"""A random agent plays one episode of each game against our bots. Needs the extra `rl`."""

import gymnasium

for name in ("Dragonwood-v0", "FeedMyDragon-v0"):
    env = gymnasium.make(f"dragontable.envs:dragontable/{name}", players=3, bots="easy")
    env.action_space.seed(0)
    observation, info = env.reset(seed=7)
    steps, done = 0, False
    while not done:
        action = env.action_space.sample(observation["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        steps, done = steps + 1, terminated or truncated
    print(f"{name}: the agent gets {reward} after {steps} steps")
