//! BattleCON with the Strikers expansion.
