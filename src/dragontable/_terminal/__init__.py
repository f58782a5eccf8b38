"""The terminal client. It speaks the protocol, to a served table or to one in its own process."""
