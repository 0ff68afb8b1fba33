"""The front end that plays by lines, for screen readers and scripts."""
