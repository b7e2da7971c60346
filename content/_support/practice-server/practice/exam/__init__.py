"""An exam for OAuth clients. A client asks for one step after another, and the server judges what it sees."""
