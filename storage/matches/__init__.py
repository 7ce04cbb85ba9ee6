"""Matches, their seats and the card sets that they began with."""

from storage.matches.records import Clock as Clock
from storage.matches.records import Match as Match
from storage.matches.records import Orders as Orders
from storage.matches.records import SeatHolder as SeatHolder
from storage.matches.records import Status as Status
from storage.matches.records import Tenure as Tenure
from storage.matches.records import Waiting as Waiting
from storage.matches.repository import ChannelBusy as ChannelBusy
from storage.matches.repository import Matches as Matches
