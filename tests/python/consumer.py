"""A user's typed program. Under mypy --strict, each ignored error must really be one."""

import nonet


def play(puzzle: nonet.Puzzle) -> tuple[nonet.Position, list[str]]:
    position = nonet.position(puzzle)
    pictures = []
    for step in nonet.explain(puzzle, without=["uniqueness"], effort=2).steps[:3]:
        if nonet.verify(position, step):
            pictures.append(nonet.draw(position, step, marks=True))
        position = nonet.apply(position, step)
    return position, pictures


def survey(puzzles: list[str]) -> tuple[nonet.Verdict, list[str | None], int, float | None]:
    answers = nonet.solve_many(puzzles, first=True)
    some: list[nonet.Answer] = answers[:2]
    counts = nonet.count_many("\n".join(puzzles).encode(), limit=5)
    return some[0].verdict, answers.solutions(), sum(counts), nonet.grade_se(puzzles[0]).er


def level(rows: list[list[int]]) -> nonet.Level | None:
    return nonet.grade(rows).level


def mistakes(puzzle: str) -> None:
    nonet.solve(3)  # type: ignore[arg-type]
    nonet.generate(levle="easy")  # type: ignore[call-arg]
    len(nonet.solve(puzzle).solution)  # type: ignore[arg-type]
    nonet.solve(puzzle).verdict = "none"  # type: ignore[misc]
    assert nonet.solve(puzzle).verdict == "solved"  # type: ignore[comparison-overlap]


if __name__ == "__main__":
    made = list(nonet.generate_many(3, seed=1))
    print(*made, sep="\n")
    print(survey(made)[0], len(play(made[0])[1]), level([[0] * 9] * 9))
