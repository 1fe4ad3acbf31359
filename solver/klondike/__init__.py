"""Klondike: one pack, and a stock that goes round."""
