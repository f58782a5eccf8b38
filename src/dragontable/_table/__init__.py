"""One live table: seats, clock, race referee and bots. No sockets, no SQL; the time is passed in."""
