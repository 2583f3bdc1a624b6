//! Whole games through the renderer.
