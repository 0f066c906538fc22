"""The tools that the parameter `tool` can name. The first is the default."""

from aero_perception.picking.grasp.fingers import Gripper
from aero_perception.picking.grasp.magnet import Magnet
from aero_perception.picking.grasp.suction import SuctionCup
from aero_perception.picking.grasp.tool import Tool

TOOLS: dict[str, type[Tool]] = {"fingers": Gripper, "suction": SuctionCup, "magnet": Magnet}
