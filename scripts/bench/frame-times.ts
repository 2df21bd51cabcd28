// Reads dropped frames, and each frame's work, from when frames came and what the thread did.

const FRAME_MS = 1000 / 60;

/** On the page's clock. */
export interface Frame {
  readonly dueMs: number;
  readonly begunMs: number;
}

export interface Task {
  readonly endMs: number;
  readonly cpuMs: number;
}

/** The refreshes of a 60 Hz screen that went by with no frame. */
export function droppedFrames(frames: readonly Frame[]): number {
  return frames
    .slice(1)
    .map(({ dueMs }, before) => Math.round((dueMs - (frames[before] as Frame).dueMs) / FRAME_MS))
    .reduce((dropped, refreshes) => dropped + Math.max(0, refreshes - 1), 0);
}

/** For each frame, the CPU time of all the tasks that ended between its beginning and the next's. */
export function frameWorkMs(frames: readonly Frame[], tasks: readonly Task[]): number[] {
  const waiting = [...tasks].sort((a, b) => b.endMs - a.endMs);
  const workUntil = ({ begunMs }: Frame): number => {
    let work = 0;
    while ((waiting.at(-1)?.endMs ?? Infinity) <= begunMs) work += waiting.pop()?.cpuMs ?? 0;
    return work;
  };
  return frames.map(workUntil).slice(1);
}
