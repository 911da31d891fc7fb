import subprocess
import sys

# In a new process, since only OpenVINO's first call can hang.
BEGIN_TOGETHER = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import mmtba.models.runtime, openvino

sys.setswitchinterval(1e-6)
together = threading.Barrier(8)

def begin(_):
    together.wait()
    return openvino.Type.f32.to_dtype().name

print(*set(ThreadPoolExecutor(8).map(begin, range(8))))
"""


def test_threads_that_begin_together_do_not_deadlock():
    done = subprocess.run([sys.executable, "-c", BEGIN_TOGETHER], capture_output=True, text=True, timeout=60)
    assert done.stdout.split() == ["float32"], done.stderr
