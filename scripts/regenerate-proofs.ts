// Regenerates the stored proofs: of every room and stage, or of those named on the command line.

import { AssetError } from './assets/source';
import { proveRoom } from './rooms/prove-room';
import { newestRoomFiles } from './rooms/room-files';
import { proveStage } from './stages/prove-stage';
import { stageFiles } from './stages/stage-files';

const jobs = new Map([
  ...newestRoomFiles().map((file) => [file.name, () => proveRoom(file)] as const),
  ...stageFiles().map((file) => [file.name, () => proveStage(file)] as const),
]);
const names = process.argv.slice(2);

for (const name of names.length > 0 ? names : jobs.keys()) {
  try {
    const job = jobs.get(name);
    if (!job) throw new AssetError(`There is no room or stage "${name}".`);
    console.log(job());
  } catch (error) {
    if (!(error instanceof AssetError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
