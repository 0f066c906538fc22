"""The lifecycle node that every detector is."""

from __future__ import annotations

import traceback
from collections.abc import Sequence
from typing import Any

from lifecycle_msgs.srv import ChangeState
from rclpy.lifecycle import LifecycleNode, LifecycleState, TransitionCallbackReturn

from aero_perception.core.errors import AeroError, ModelError
from aero_perception.core.parameters import Setting
from aero_perception.core.status import Status
from aero_perception.inference.engine import Engine
from aero_perception.media.parameters import SPATIAL
from aero_perception.ros.diagnostics.publishing import Diagnostics, publish_diagnostics
from aero_perception.ros.parameters.common import (
    AUTOSTART,
    COMMON,
    DETECT_TIMEOUT,
    DEVICE,
    DIAGNOSTICS_PERIOD,
    MODEL,
    SCORE_THRESHOLD,
    SNAPSHOT_FOLDER,
    THREADS,
)
from aero_perception.ros.parameters.declared import Parameters
from aero_perception.ros.pipeline import Pipeline
from aero_perception.ros.process.memory import release_freed_memory
from aero_perception.ros.result import Result
from aero_perception.ros.services.detect import DetectService
from aero_perception.ros.services.snapshot import SnapshotService
from aero_perception.ros.task import Task

SUCCESS = TransitionCallbackReturn.SUCCESS
OF_THE_ENGINE = {MODEL.name, DEVICE.name, THREADS.name}
NO_EFFECT_ON_ANSWERS = {DETECT_TIMEOUT.name, SNAPSHOT_FOLDER.name}


class DetectorNode(LifecycleNode):
    """Builds a Pipeline in configure, runs it while active, and frees it in cleanup."""

    def __init__(
        self,
        namespace: str,
        task_type: type[Task],
        own_settings: Sequence[Setting[Any]],
        ros_arguments: list[str] | None,
    ) -> None:
        """`own_settings` add to the common ones, or replace those of the same name."""
        super().__init__("detector", namespace=namespace, cli_args=ros_arguments)
        self._task_type = task_type
        self._pipeline: Pipeline | None = None
        self._idle_diagnostics = Diagnostics(warnings=["unconfigured"])
        self.was_configured = False
        spatial = SPATIAL if task_type.locates else ()
        settings = {setting.name: setting for setting in (*COMMON, *spatial, *own_settings)}
        self._settings = Parameters(self, list(settings.values()), self._on_parameter_change)
        # The services answer in every state, so that a planner is told and never left waiting.
        self._snapshots = SnapshotService(self, self._settings, self._latest)
        self._calls = DetectService(
            self, self._settings, self._refusal, self._explain_silence, self._on_answer
        )
        self._refuse_invalid_transitions()
        publish_diagnostics(self, self._settings[DIAGNOSTICS_PERIOD], self._diagnostics)

    def autostart(self) -> bool:
        """Configure and activate if the parameter asks for it. False if that failed."""
        if not self._settings[AUTOSTART]:
            return True
        return bool(self.trigger_configure() == SUCCESS and self.trigger_activate() == SUCCESS)

    def on_configure(self, state: LifecycleState) -> TransitionCallbackReturn:
        try:
            self._pipeline = Pipeline(
                self, self._settings, self._model_name(), self._task_type, self._calls
            )
        except Exception as error:  # rclpy would swallow it without a word.
            cause = str(error) if isinstance(error, AeroError) else traceback.format_exc()
            self.get_logger().error(f"Cannot configure: {cause}")
            self._idle_diagnostics = Diagnostics(errors=[f"configure failed: {error}"])
            return TransitionCallbackReturn.FAILURE
        self._snapshots.start_over(self._pipeline.engine.description.sha256)
        self.was_configured = True
        release_freed_memory()
        return SUCCESS

    def on_activate(self, state: LifecycleState) -> TransitionCallbackReturn:
        assert self._pipeline is not None
        self._pipeline.start()
        return SUCCESS

    def on_deactivate(self, state: LifecycleState) -> TransitionCallbackReturn:
        assert self._pipeline is not None
        self._pipeline.stop()
        self._calls.abandon(Result(Status.INACTIVE, "the node was deactivated"))
        return SUCCESS

    def on_cleanup(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._release(Diagnostics(warnings=["unconfigured"]))
        return SUCCESS

    def on_shutdown(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._release(Diagnostics(warnings=["finalized"]))
        return SUCCESS

    def on_error(self, state: LifecycleState) -> TransitionCallbackReturn:
        self._release(
            Diagnostics(errors=[f"unconfigured, as a transition from {state.label} failed"])
        )
        return SUCCESS

    def destroy_node(self) -> None:
        self._release(Diagnostics(warnings=["finalized"]))
        super().destroy_node()

    def _release(self, idle_diagnostics: Diagnostics) -> None:
        pipeline, self._pipeline = self._pipeline, None
        self._idle_diagnostics = idle_diagnostics
        if pipeline is not None:
            pipeline.close()
        self._calls.abandon(Result(Status.INACTIVE, "the node was stopped"))

    def _model_name(self) -> str:
        return self._settings[MODEL]

    def _refusal(self) -> Result | None:
        if self._pipeline is None or not self._pipeline.active:
            diagnostics = self._diagnostics()
            return Result(Status.INACTIVE, "; ".join(diagnostics.errors + diagnostics.warnings))
        missing = self._pipeline.task.missing_setup()
        return Result(Status.NOT_SET_UP, missing) if missing else None

    def _on_answer(self, result: Result) -> None:
        self._snapshots.remember(result)

    def _explain_silence(self) -> str | None:
        return None if self._pipeline is None else self._pipeline.camera.explain_absence()

    def _latest(self) -> Result | None:
        return None if self._pipeline is None else self._pipeline.latest()

    def _diagnostics(self) -> Diagnostics:
        return self._idle_diagnostics if self._pipeline is None else self._pipeline.diagnostics()

    def _on_parameter_change(self, names: set[str]) -> None:
        if self._pipeline is None:
            return
        if names & OF_THE_ENGINE:
            self._replace_engine(self._pipeline)
        elif SCORE_THRESHOLD.name in names:
            self._pipeline.announce_model()
        if names - NO_EFFECT_ON_ANSWERS:
            self._calls.start_over()

    def _replace_engine(self, pipeline: Pipeline) -> None:
        try:
            pipeline.replace_engine(
                Engine(self._model_name(), self._settings[DEVICE], self._settings[THREADS])
            )
        except AeroError:
            raise
        except Exception as error:  # The old model still works, so this must not end the node.
            self.get_logger().error(f"Cannot load the model: {traceback.format_exc()}")
            raise ModelError(f"Cannot load the model: {error}") from error
        self._snapshots.start_over(pipeline.engine.description.sha256)
        release_freed_memory()

    def _refuse_invalid_transitions(self) -> None:
        """Refuses a lifecycle transition with an invalid id, on which rclpy would raise."""
        service = next(service for service in self.services if service.srv_type is ChangeState)
        change_state = service.callback

        def guarded(
            request: ChangeState.Request, response: ChangeState.Response
        ) -> ChangeState.Response:
            try:
                return change_state(request, response)
            except RuntimeError:
                self.get_logger().warning(
                    f"Refused transition {request.transition.id}: not possible in this state"
                )
                response.success = False
                return response

        service.callback = guarded
