"""Usage: start.py BYTES usual|deep SCRIPT.pyc. Runs a script as Python would, but on a thread with that much stack."""

import marshal
import sys
import threading
import types

ending: object = None


def lift_cap(*_: object) -> None:
    """Python 3.12 and 3.13 cap the recursion of a thread through C code, as in `lru_cache` or `sum`. 3.9 does not.

    No call sets the cap. What is left of it is the int that follows the usual limit in the thread's state.
    """
    import ctypes

    sys.setprofile(None)
    ctypes.pythonapi.PyThreadState_Get.restype = ctypes.POINTER(ctypes.c_int)
    state = ctypes.pythonapi.PyThreadState_Get()
    state[state[:16].index(sys.getrecursionlimit()) + 1] = 1 << 30


def run(path: str) -> None:
    global ending
    module = types.ModuleType("__main__")
    module.__file__ = path
    sys.modules["__main__"] = module
    try:
        with open(path, "rb") as file:
            code = marshal.loads(file.read()[16:])
        exec(code, vars(module))
    except SystemExit as request:
        ending = request.code
    except BaseException as error:
        ending = 1
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)


threading.stack_size(int(sys.argv[1]))
if sys.argv[2] == "deep":
    threading.setprofile(lift_cap)
sys.argv = sys.argv[3:]
thread = threading.Thread(target=run, args=(sys.argv[0],))
thread.start()
thread.join()
raise SystemExit(ending)
