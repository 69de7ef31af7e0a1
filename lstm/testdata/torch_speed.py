"""Time PyTorch on the guesser's training step, for comparison with `go test ./lstm -bench Train`.

The layers, losses, optimisers and batch size are the guesser's. The boards are random and made before
the clock starts, and every word has nine letters, which is PyTorch's best case: no packing or padding.
"""

import time

import torch
from torch import nn
from torch.nn import functional

POSITIONS, LENGTH, INPUTS, LETTERS = 4096, 9, 176, 32
BOARDS = POSITIONS // LENGTH


class Guesser(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.embedding = nn.Linear(INPUTS, 128)
        self.lstm = nn.LSTM(128, 160, bidirectional=True)
        self.hidden = nn.Linear(2 * 160 + 128, 256)
        self.output = nn.Linear(256, 2 * LETTERS)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        embedded = self.embedding(x).relu()
        return self.output(self.hidden(torch.cat([self.lstm(embedded)[0], embedded], -1)).relu())


def positions_per_second(threads: int, muon: bool, steps: int = 30) -> float:
    torch.set_num_threads(threads)
    net = Guesser()
    inner = [p for name, p in net.named_parameters() if muon and p.dim() == 2 and name.startswith(("lstm", "hidden"))]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW([p for p in net.parameters() if all(p is not q for q in inner)], fused=True)
    ]
    if inner:
        optimisers.append(torch.optim.Muon(inner))
    x = (torch.rand(LENGTH, BOARDS, INPUTS) < 0.06).float()
    letters = torch.randint(26, (LENGTH * BOARDS,))
    present = (torch.rand(BOARDS, LETTERS) < 0.2).float()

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
    return steps * BOARDS * LENGTH / (time.perf_counter() - start)


if __name__ == "__main__":
    for threads in (1, 2):
        for muon in (True, False):
            name = "Muon and AdamW" if muon else "AdamW alone"
            print(f"PyTorch {torch.__version__}, {name}, threads={threads}: {positions_per_second(threads, muon):.0f} positions/s")
