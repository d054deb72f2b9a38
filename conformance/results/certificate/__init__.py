"""Certification packages: what they require, how one is made, and how one is checked."""
