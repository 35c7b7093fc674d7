"""A small network on onnxruntime, which is all that the base install has."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import onnxruntime
from tokenizers import Tokenizer

from rulebridge.core.threads import free_core, in_threads, threads_for
from rulebridge.models.card import Card
from rulebridge.models.network.inputs import Array, PieceWindow
from rulebridge.models.network.prediction import STEPS, Runtime


class OnnxRuntime(Runtime):
    uses_one_core = True

    def __init__(self, card: Card, window: int) -> None:
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 3
        self.sessions = {
            step: onnxruntime.InferenceSession(
                card.file(f"{step}.onnx").read_bytes(),
                options,
                providers=["CPUExecutionProvider"],
                disabled_optimizers=["SkipLayerNormFusion"],  # on a CPU, this one costs a quarter more time
            )
            for step in STEPS
        }
        self.tokenizer, self.window = Tokenizer.from_file(str(card.file("tokenizer.json"))), window

    def encode(self, windows: Sequence[PieceWindow]) -> Iterator[dict[str, Array]]:
        """A window a call: 8-bit arithmetic scales by all that a call holds, and others must not change its states."""
        inputs = [window._asdict() | {"pieces": window.pieces[None]} for window in windows]
        return in_threads(partial(self.run, "encoder"), inputs, threads_for(len(inputs)))

    def run(self, step: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        session = self.sessions[step]
        with free_core():
            outputs = session.run(None, inputs)
        return dict(zip((output.name for output in session.get_outputs()), outputs, strict=True))
