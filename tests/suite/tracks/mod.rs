//! Checks that belong to one problem or track alone.
