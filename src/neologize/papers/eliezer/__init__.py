"""Eliezer Bot-Yehuda: the system of Mizrahi, Yardeni Seelig and Shahaf (2020)."""
