"""Random agents play one episode of each game. Needs the extra `rl`."""

from dragontable.envs import dragonwood_v0, feed_my_dragon_v0

for env in (
    dragonwood_v0.env(players=3, rules={"preset": "publisher"}, render_mode="ansi"),
    feed_my_dragon_v0.env(players=4, rules={"sandwiches": "everyone"}, render_mode="ansi"),
):
    env.reset(seed=7)
    for seat, agent in enumerate(env.agents):
        env.action_space(agent).seed(seat)
    print(env.render())
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, info = env.last()
        if terminated or truncated:
            print(f"{env}: {agent} gets {reward}")
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(observation["action_mask"]))
    print()
