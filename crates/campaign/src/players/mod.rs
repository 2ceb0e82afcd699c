//! What players may see and do.
