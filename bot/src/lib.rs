//! Facedown, a Discord referee for two card games.
