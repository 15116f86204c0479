"""The package among threads, signals and processes, and its use of memory."""

import contextlib
import ctypes
import faulthandler
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import unittest
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import nonet
from harness import FIXTURES
from samples import MULTIPLE, PUZZLE, generated

EMPTY = "." * 81
ENDLESS = 2**63
DEEP = (FIXTURES / "deep-sukaku.txt").read_text().split()[0]


def setUpModule():
    """What goes wrong here mostly never ends."""
    faulthandler.dump_traceback_later(600, exit=True)


def everything(puzzle):
    step = nonet.hint(puzzle).steps[0]
    return [
        nonet.solve(puzzle),
        nonet.solve_many([puzzle, MULTIPLE, nonet.position(puzzle)]),
        nonet.count_many(f"{puzzle} note\n{MULTIPLE}\n"),
        nonet.solutions(MULTIPLE, limit=3),
        nonet.check("33" + puzzle[2:]),
        nonet.steps(puzzle, only="intersections"),
        nonet.verify(puzzle, step),
        nonet.apply(puzzle, step),
        nonet.notate(puzzle, step, "yas"),
        nonet.draw(puzzle, step),
        nonet.grade(puzzle),
        nonet.grade_se(puzzle),
        nonet.grade_whip(puzzle),
        nonet.grade_depth(puzzle),
        nonet.generate(seed=1),
        nonet.minimize(puzzle),
        nonet.canon(puzzle),
        nonet.shuffle(nonet.write(puzzle, "sukaku"), seed=1),
        nonet.read(nonet.write(puzzle, "coach")),
    ]


def run_python(source):
    command = [sys.executable, "-B", "-c", source]
    return subprocess.check_output(command, text=True, timeout=300).strip()


class Concurrency(unittest.TestCase):
    def test_threads_and_processes_give_the_same_answers(self):
        puzzles = generated(12)
        expected = list(map(everything, puzzles))
        for executor in [ThreadPoolExecutor(6), ProcessPoolExecutor(2)]:
            with executor:
                self.assertEqual(list(executor.map(everything, puzzles)), expected)

    def test_an_error_pickles(self):
        with self.assertRaises(nonet.InputError) as caught:
            nonet.solve_many(f"\n{PUZZLE}\n{PUZZLE[:80]}")
        copy = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((str(copy), copy.index, copy.line), (str(caught.exception), 1, 3))

    def test_a_batch_releases_the_lock(self):
        # Once the worker has used the processor for a while, it is inside a call that never ends.
        # If that held the lock, the main thread could not run again to see so.
        for puzzles in [[EMPTY], EMPTY]:
            source = f"""if True:
                import nonet, os, threading, time
                job = lambda: nonet.count_many({puzzles!r}, limit={ENDLESS})
                worker = threading.Thread(target=job)
                worker.start()
                while time.clock_gettime(time.pthread_getcpuclockid(worker.ident)) < 0.05:
                    time.sleep(0.01)
                print(nonet.solve({PUZZLE!r}).verdict, worker.is_alive(), flush=True)
                os._exit(0)"""
            self.assertEqual(run_python(source), "unique True")


class Interruption(unittest.TestCase):
    def test_ctrl_c(self):
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.05, os.kill, (os.getpid(), signal.SIGINT)).start()
            nonet.count(EMPTY, limit=ENDLESS)
        self.assertEqual(nonet.solve(PUZZLE).verdict, "unique")

    def test_each_long_call_looks_for_signals_and_stops(self):
        def interrupt(frame, event, argument):
            """Raises just where a signal's handler would."""
            if frame.f_code.co_name in ("glue_may_continue", "take_solution"):
                raise TimeoutError

        self.addCleanup(sys.setprofile, None)
        time.sleep(0.06)  # so that the next look is due, which it stays until one finds nothing
        for job in [
            lambda: nonet.solve_many([PUZZLE]),
            lambda: nonet.solve_many(PUZZLE),
            lambda: nonet.minimize(DEEP),
            lambda: nonet.count_many([EMPTY, EMPTY], limit=ENDLESS),
            lambda: nonet.solutions(EMPTY, limit=ENDLESS),
            lambda: nonet.generate(seed=1, clues=17, work_limit=10**8),
            lambda: nonet.explain(DEEP),
            lambda: nonet.grade(DEEP),
            lambda: nonet.grade_se(DEEP),
            lambda: nonet.grade_whip(DEEP, effort=1000),
            lambda: nonet.grade_depth(DEEP, effort=1000),
        ]:
            with self.subTest(job.__code__.co_names), self.assertRaises(TimeoutError):
                sys.setprofile(interrupt)
                job()


class HeapUse(ctypes.Structure):
    _fields_ = [("before", ctypes.c_size_t * 4), ("mapped", ctypes.c_size_t)]
    _fields_ += [("between", ctypes.c_size_t * 2), ("used", ctypes.c_size_t)]
    _fields_ += [("after", ctypes.c_size_t * 2)]


@unittest.skipUnless(hasattr(ctypes.CDLL(None), "mallinfo2"), "it needs Linux with glibc")
class Memory(unittest.TestCase):
    def test_nothing_leaks(self):
        mallinfo = ctypes.CDLL(None).mallinfo2
        mallinfo.restype = HeapUse
        failing = [
            lambda: nonet.solve_many([PUZZLE, "<?xml"]),
            lambda: nonet.count_many(f"{PUZZLE}\n{PUZZLE[:80]}"),
            lambda: nonet.generate(clues=10),
            lambda: nonet.hint(PUZZLE, only="y-fish"),
        ]

        def held_after(rounds):
            for _ in range(rounds):
                everything(PUZZLE)
                for job in failing:
                    with contextlib.suppress(nonet.NonetError):
                        job()
            gc.collect()
            heap = mallinfo()
            return heap.used + heap.mapped, sys.getallocatedblocks()

        # A leak shows in every stretch, whereas caches and free lists settle.
        rounds = 10
        held = [held_after(rounds) for _ in range(7)]
        for amounts, least_leak in zip(zip(*held, strict=True), (32, 1), strict=True):
            growth = [after - before for before, after in zip(amounts, amounts[1:], strict=False)]
            self.assertLess(min(growth), rounds * least_leak, growth)

    def test_running_out_is_a_memory_error(self):
        source = f"""if True:
            import itertools, nonet, resource
            size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (size + (12 << 20),) * 2)
            try:
                nonet.solve_many(itertools.repeat({PUZZLE!r}))
            except MemoryError as error:
                print(error)"""
        self.assertEqual(run_python(source), "out of memory")


if __name__ == "__main__":
    unittest.main()
