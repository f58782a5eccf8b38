import asyncio
import re

import msgspec
import pytest

from dragontable._core.phrases import english
from dragontable._games import find_game
from dragontable._terminal import find_table
from dragontable._terminal.game_boards import BOARDS
from tests.terminal.player import asynchronous, dealt, terminal_at

PILES = {"piles": [["pig", "cow"], ["pig", "cow"]]}
MARKUP = "[/b][@click=app.quit]x"


@asynchronous
async def test_an_unfinished_game_is_carried_on_by_the_same_command_or_a_bare_one(tmp_path):
    async def visit(*keys, new_deal=False, **options):
        bot_game = find_table.read_bot_game("dragonwood", **options)
        async with (
            find_table.against_bots(bot_game, tmp_path, new_deal, speed=1000) as (
                connection,
                resumed,
            ),
            terminal_at(connection) as ann,
        ):
            await ann.sees("Your turn")
            if keys:
                await ann.plays(*keys)
                await ann.sees("Your turn")
            return resumed, ann.text

    resumed, left = await visit("r", seed=2)
    assert not resumed and "draws" in left
    assert await visit() == (True, left)
    assert not (await visit(bots=["easy"]))[0]
    assert await visit(seed=2) == (True, left)
    assert await visit("r", seed=2, new_deal=True) == (False, left)


@asynchronous
async def test_a_game_ended_from_the_menu_is_not_carried_on(tmp_path):
    bot_game = find_table.read_bot_game("dragonwood")
    async with (
        find_table.against_bots(bot_game, tmp_path) as (connection, _),
        terminal_at(connection) as ann,
    ):
        await ann.opens("m")
        await ann.opens("enter")
        await ann.closes("down", "enter")
        await ann.sees("The game was stopped early.")
    async with find_table.against_bots(bot_game, tmp_path) as (_, resumed):
        assert not resumed


@asynchronous
async def test_markup_and_control_characters_in_names_stay_text(tmp_path):
    deck = [*find_game("feed-my-dragon").built_in_deck.rows()]
    deck.append({"name": "[red]豚[/red]", "kind": "food", "count": 1})
    piles = {"piles": [["red-豚-red", "cow"], ["pig", "cow"]]}
    async with dealt(tmp_path, "feed-my-dragon", piles, name=MARKUP, deck=deck) as ann:
        await ann.presses("Space flips", "space")
        await ann.sees("Pip flips")
        assert f"{MARKUP} flips [red]豚[/red]." in ann.text
        for dialog in "lm":
            await ann.opens(dialog)
            await ann.sees("Play waits for you.")
            assert MARKUP in ann.export_screenshot()
            await ann.closes("escape")
            await ann.sees("Space flips")

        table = msgspec.to_builtins(ann.session.table)
        table["seats"][1]["name"] = "\x1b[2J\x9b\n\u202eEve"
        ann.spy.tell(table)
        await ann.sees("Eve")
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", ann.text)


@asynchronous
async def test_pings_are_answered_and_a_silent_connection_is_opened_again(tmp_path):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        await ann.sees("Space flips")
        ann.spy.tell({"type": "ping", "nonce": 7, "next_ms": 2500})
        await ann.until(lambda: {"type": "pong", "nonce": 7} in ann.spy.commands)
        ann.spy.fall_silent()  # Or a real ping might put the deadline off.
        ann.spy.tell({"type": "ping", "nonce": 8, "next_ms": 1})
        await ann.until(lambda: len(ann.spy.commands_of("hello")) == 2)
        await ann.sees("Space flips")


@asynchronous
async def test_what_a_later_release_adds_is_ignored(tmp_path):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        await ann.sees("Space flips")
        news = [{"type": "sneezed"}, {"type": "went-out", "seat": 1, "sadly": True}]
        story = [{"key": "sneezed"}, {"key": "verbatim", "args": {"text": "Pip is out, sadly."}}]
        ann.spy.tell({"type": "weather"})
        game = msgspec.to_builtins(ann.session.game)
        ann.spy.tell(game | {"events": news, "story": story, "catch_up": False})
        await ann.sees("Pip is out, sadly.")
        assert len(ann.session.log) == 1


@asynchronous
async def test_a_server_that_sends_no_story_still_fills_the_log(tmp_path):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        await ann.sees("Space flips")
        game = msgspec.to_builtins(ann.session.game)
        del game["story"]
        ann.spy.tell(game | {"events": [{"type": "went-out", "seat": 1}], "catch_up": False})
        await ann.sees("Pip is out.")


@asynchronous
async def test_words_are_looked_up_when_they_are_shown(tmp_path, monkeypatch):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        monkeypatch.setitem(english(), "terminal.keycap_space", "Leertaste")
        monkeypatch.setitem(english(), "feed-my-dragon.terminal.help.flip", "Umdrehen")
        await ann.sees("Leertaste")
        await ann.opens("?")
        assert "Umdrehen" in ann.export_screenshot()


@asynchronous
async def test_a_game_without_a_board_is_sent_to_the_browser(tmp_path, monkeypatch):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        listening = [worker.wait() for worker in ann.workers]
        monkeypatch.delitem(BOARDS, "feed-my-dragon")
        ann.spy.tell(msgspec.to_builtins(ann.session.game))
        await asyncio.gather(*listening, return_exceptions=True)
    assert "no board for the terminal; play it in a browser" in str(ann.return_value)


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ({"type": "closed", "message": "No such table.", "retry": False}, "No such table."),
        ({"type": "table", "seats": 3}, "makes no sense"),
        ({"type": "cheered", "cheer": "wow", "seat": 99}, "makes no sense"),
    ],
)
@asynchronous
async def test_a_table_that_cannot_go_on_closes_the_screen_with_a_reason(tmp_path, message, why):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        listening = [worker.wait() for worker in ann.workers]
        ann.spy.tell(message)
        await asyncio.gather(*listening, return_exceptions=True)
    assert why in str(ann.return_value)


@asynchronous
async def test_a_small_window_says_so_and_holds_the_race(tmp_path):
    async with dealt(tmp_path, "feed-my-dragon", PILES) as ann:
        await ann.pilot.resize_terminal(40, 10)
        await ann.until(lambda: "Make the window bigger" in ann.text)
        await ann.until(lambda: (hold := ann.session.table.hold) and hold.reason == "away")
        await ann.pilot.resize_terminal(80, 24)
        await ann.sees("Space flips")
