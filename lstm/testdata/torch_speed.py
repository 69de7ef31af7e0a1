"""Time PyTorch on the guesser's training step, for comparison with `go test ./lstm -bench TrainGuesser`.

The layers, losses, optimisers and batch size are the guesser's. The boards are random and made before
the clock starts, and every word has nine letters, which is PyTorch's best case: no packing or padding.
"""

import itertools
import time

import torch
from torch import nn
from torch.nn import functional

POSITIONS_PER_BLOCK, LENGTH, INPUTS, LETTERS = 4096, 9, 176, 32
SHAPES = [(160, 1), (192, 2)]  # the width of each LSTM, and the number of blocks


def padded(width: int) -> int:
    return -(-width // 16) * 16


class Guesser(nn.Module):
    def __init__(self, hidden: int, depth: int) -> None:
        super().__init__()
        widths = [padded(hidden * 4 // 5), *[hidden] * (depth - 1), padded(hidden * 8 // 5)]
        self.embedding = nn.Linear(INPUTS, widths[0])
        self.lstm = nn.ModuleList(nn.LSTM(width, hidden, bidirectional=True) for width in widths[:-1])
        self.hidden = nn.ModuleList(nn.Linear(2 * hidden + below, above) for below, above in zip(widths, widths[1:]))
        self.output = nn.Linear(widths[-1], 2 * LETTERS)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.embedding(x).relu()
        for lstm, dense in zip(self.lstm, self.hidden):
            x = dense(torch.cat([lstm(x)[0], x], -1)).relu()
        return self.output(x)


def positions_per_second(hidden: int, depth: int, threads: int, muon: bool, steps: int = 15) -> float:
    torch.set_num_threads(threads)
    net = Guesser(hidden, depth)
    boards = POSITIONS_PER_BLOCK * depth // LENGTH
    inner = [p for name, p in net.named_parameters() if muon and p.dim() == 2 and name.startswith(("lstm", "hidden"))]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW([p for p in net.parameters() if all(p is not q for q in inner)], fused=True)
    ]
    if inner:
        optimisers.append(torch.optim.Muon(inner))
    x = (torch.rand(LENGTH, boards, INPUTS) < 0.06).float()
    letters = torch.randint(26, (LENGTH * boards,))
    present = (torch.rand(boards, LETTERS) < 0.2).float()

    def step() -> None:
        place, share = net(x).split(LETTERS, -1)
        loss = functional.cross_entropy(place.flatten(0, 1), letters)
        loss = loss + functional.binary_cross_entropy_with_logits(share.logsumexp(0), present)
        net.zero_grad()
        loss.backward()
        for optimiser in optimisers:
            optimiser.step()

    for _ in range(3):
        step()
    start = time.perf_counter()
    for _ in range(steps):
        step()
    return steps * boards * LENGTH / (time.perf_counter() - start)


if __name__ == "__main__":
    for (hidden, depth), threads, muon in itertools.product(SHAPES, (1, 2), (True, False)):
        name = "Muon and AdamW" if muon else "AdamW alone"
        speed = positions_per_second(hidden, depth, threads, muon)
        print(f"PyTorch {torch.__version__}, {name}, {hidden}x{depth}, threads={threads}: {speed:.0f} positions/s")
