"""Everything that can be told in the log of a game of CONQUEST."""

from games.conquest.events.endings import Defeat, Defeated, Scored, TookOffice, Unarmed, Withdrew
from games.conquest.events.powers import Defected, Scouted, Used
from games.conquest.events.prep import (
    Departure,
    Deployed,
    Elected,
    Fortified,
    Mustered,
    Plotted,
    Settled,
    Unseated,
)
from games.conquest.events.turns import (
    Cycled,
    Drew,
    OrderChosen,
    Recovered,
    RolledOff,
    Secret,
)
from games.conquest.events.war import (
    Assassinated,
    Clashed,
    Launched,
    Moved,
    Pinned,
    PopulationKilled,
    Pushed,
    Regrouped,
    Sabotaged,
    Scrapped,
    TaxCut,
    Wasted,
)
from games.engine.events import Received, RoundLimitReached, TurnBegan

EVENTS = (
    *(RolledOff, OrderChosen, TurnBegan, Drew, Received, Cycled, Recovered, Secret),
    *(Settled, Elected, Unseated, Deployed, Mustered, Fortified, Plotted),
    *(Moved, Clashed, Wasted, PopulationKilled, Launched, Sabotaged, TaxCut, Assassinated),
    *(Regrouped, Scrapped, Pushed, Pinned, Used, Scouted, Defected),
    *(TookOffice, Unarmed, Defeated, Withdrew, RoundLimitReached, Scored),
)

__all__ = [
    "EVENTS",
    "Assassinated",
    "Clashed",
    "Cycled",
    "Defeat",
    "Defeated",
    "Defected",
    "Departure",
    "Deployed",
    "Drew",
    "Elected",
    "Fortified",
    "Launched",
    "Moved",
    "Mustered",
    "OrderChosen",
    "Pinned",
    "Plotted",
    "PopulationKilled",
    "Pushed",
    "Received",
    "Recovered",
    "Regrouped",
    "RolledOff",
    "Sabotaged",
    "Scored",
    "Scouted",
    "Scrapped",
    "Secret",
    "Settled",
    "TaxCut",
    "TookOffice",
    "TurnBegan",
    "Unarmed",
    "Unseated",
    "Used",
    "Wasted",
    "Withdrew",
]
