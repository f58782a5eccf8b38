"""One live table: seats, race referee and bots. No sockets, no SQL; the time is passed in."""
