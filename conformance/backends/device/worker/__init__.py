"""The process that loads CANN. It imports only the standard library, so that a restart is quick."""
