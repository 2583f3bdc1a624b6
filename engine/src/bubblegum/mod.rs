//! Bubblegum Crisis, Ed Hrzic's solitaire variant of Ani-Mayhem.
