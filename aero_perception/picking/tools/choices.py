"""The tools that the parameter `tool` can name. The first is the default."""

from aero_perception.picking.tools.fingers import Gripper
from aero_perception.picking.tools.magnet import Magnet
from aero_perception.picking.tools.suction import SuctionCup
from aero_perception.picking.tools.tool import Tool

TOOLS: dict[str, type[Tool]] = {"fingers": Gripper, "suction": SuctionCup, "magnet": Magnet}
