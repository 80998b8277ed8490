// A job is timed by the clock, which runs on while its thread waits for a core. Node 20 cannot read
// one thread's CPU time, so the jobs of a process share out that of the whole process.

/** Returns a function that cuts each finished job's seconds down to the CPU time not yet claimed. */
export function coreTimer(): (clockSeconds: number) => number {
  const start = process.cpuUsage();
  let claimed = 0;
  return (clockSeconds) => {
    const { user, system } = process.cpuUsage(start);
    const seconds = Math.max(0, Math.min(clockSeconds, (user + system) / 1e6 - claimed));
    claimed += seconds;
    return seconds;
  };
}
