"""What the launch files share: one node's arguments, and a replay in place of its camera."""

import tempfile
from importlib.resources import files
from pathlib import Path, PurePosixPath
from typing import ClassVar

import yaml
from ament_index_python.packages import get_package_share_path
from launch import Action, LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    OpaqueFunction,
    Shutdown,
    TimerAction,
)
from launch_ros.actions import Node
from launch_ros.substitutions import ExecutableInPackage

PACKAGE = "aero_perception"
SAMPLES = {"parts": "sample", "cart": "sample_approach", "inspection": "sample_blades"}
# These are empty by default, so that the parameter file holds unless one is given.
OVERRIDES = {
    "model": (str, "A bundled model or a model folder"),
    "device": (str, "auto, cpu or cuda"),
    "use_sim_time": (yaml.safe_load, "true or false"),
    "trigger_service": (
        lambda text: yaml.safe_load(text) if text.startswith("[") else text,
        "What fires the camera: a service or an action, or a list of them",
    ),
}
DEPTH_OVERRIDES = {
    "depth_scale": (float, "The metres in one unit of depth"),
    "depth_tolerance": (float, "The seconds that the stamps of image and depth may differ by"),
    "depth_registered": (yaml.safe_load, "true if depth in another frame id is registered"),
}
CART_OVERRIDES = {
    "target_class": (str, "The mount to drive to"),
    "mount_size": (float, "That mount's width in metres"),
}


class Detector:
    """`kind` is parts, cart or inspection. `prefix` goes before its launch arguments' names."""

    _replaying: ClassVar[set[str]] = set()

    def __init__(self, kind: str, prefix: str = "") -> None:
        self._kind, self._prefix = kind, prefix
        self._overrides = OVERRIDES | (DEPTH_OVERRIDES if kind != "inspection" else {})
        self._overrides |= CART_OVERRIDES if kind == "cart" else {}

    def declarations(self) -> list[Action]:
        arguments = [
            ("image", "image", "The camera's image topic"),
            ("camera_info", "", "Its calibration, if that does not lie beside the image"),
            ("depth", "depth", "Its registered depth"),
            ("namespace", self._kind, "The namespace of the node and of its topics"),
            ("params_file", "", f"A YAML file of parameters, in place of config/{self._kind}.yaml"),
            *(
                (n, "", f"{text}; overrides params_file")
                for n, (_, text) in self._overrides.items()
            ),
            ("demo_input", "", "With the demo, photographs, a video or a bag to play once"),
        ]
        demo = DeclareLaunchArgument(
            f"{self._prefix}demo",
            default_value="false",
            choices=["true", "false"],
            description="Replay simulated frames in place of a camera",
        )
        return [
            demo,
            *(
                DeclareLaunchArgument(self._prefix + name, default_value=default, description=text)
                for name, default, text in arguments
            ),
        ]

    def is_demo(self, context: LaunchContext) -> bool:
        return "true" in (self._given(context, "demo"), context.launch_configurations.get("demo"))

    def ros_arguments(self, context: LaunchContext) -> list[str]:
        shipped = f"{self._kind}{'_demo' * self.is_demo(context)}.yaml"
        default_file = get_package_share_path(PACKAGE) / "config" / shipped
        params_file = Path(self._given(context, "params_file") or default_file).expanduser()
        if not params_file.is_file():
            raise FileNotFoundError(f"params_file does not exist: {params_file}")
        arguments = ["-r", f"__ns:={self._path(context, '')}", "--params-file", str(params_file)]
        for topic in ("image", "camera_info", "depth"):
            if remapped := self._given(context, topic):
                arguments += ["-r", f"{topic}:={remapped}"]
        overrides = {
            name: parse(given)
            for name, (parse, _) in self._overrides.items()
            if (given := self._given(context, name))
        }
        if overrides:
            # Under the node's full name, because `-p` loses to a file that has that name.
            content = {self._path(context, "detector"): {"ros__parameters": overrides}}
            with tempfile.NamedTemporaryFile("w", prefix="launch_params_", delete=False) as file:
                yaml.safe_dump(content, file)
            arguments += ["--params-file", file.name]
        return arguments

    def replay(self, context: LaunchContext) -> list[Action]:
        if not self.is_demo(context):
            return []
        own_input = self._given(context, "demo_input")
        source = [own_input] if own_input else [str(files(PACKAGE) / SAMPLES[self._kind]), "--loop"]
        image, depth = (self._path(context, self._given(context, n)) for n in ("image", "depth"))
        options = ["--topic", image, "--depth-topic", depth, "--wait-for-subscriber", "--restamp"]
        process = ExecuteProcess(
            cmd=[ExecutableInPackage("aero", PACKAGE), "replay", *source, *options],
            output="screen",
            on_exit=self._end_with_the_last_replay,
        )
        self._replaying.add(self._kind)
        return [process]

    def alone(self, executable: str) -> LaunchDescription:
        def start(context: LaunchContext) -> list[Action]:
            node = Node(
                package=PACKAGE,
                executable=executable,
                arguments=["--ros-args", *self.ros_arguments(context)],
                output="screen",
                # A demo's replay would wait for ever for a node that has failed.
                on_exit=Shutdown() if self.is_demo(context) else None,
            )
            return [node, *self.replay(context)]

        return LaunchDescription([*self.declarations(), OpaqueFunction(function=start)])

    def _end_with_the_last_replay(self, *_: object) -> list[Action]:
        self._replaying.discard(self._kind)
        # The delay lets the last frame be answered.
        return [] if self._replaying else [TimerAction(period=2.0, actions=[Shutdown()])]

    def _given(self, context: LaunchContext, name: str) -> str:
        return context.launch_configurations[self._prefix + name]

    def _path(self, context: LaunchContext, name: str) -> str:
        # A parent launch file may have pushed a namespace of its own.
        pushed = context.launch_configurations.get("ros_namespace", "")
        return str(PurePosixPath("/", pushed, self._given(context, "namespace"), name))
