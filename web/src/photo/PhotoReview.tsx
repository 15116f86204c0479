/** Reads a picture, and shows the reading beside it for the player to check and mend. */
import type { PhotoReading } from "nonet";
import type { ComponentChild } from "preact";
import { useEffect } from "preact/hooks";
import { JobStatus, useJob } from "../engine/hooks";
import { t } from "../language/words";
import { type Ending, Mending } from "./Mending";
import "./photo.css";
import { decode, straightened } from "./picture";

export { isPicture } from "./picture";

export function PhotoReview({ file, ...ending }: Ending & { file: Blob }): ComponentChild {
  const job = useJob<{ reading: PhotoReading; view: ImageData }>();
  useEffect(() => {
    job.start(async (engine) => {
      const picture = await decode(file);
      const { data, width, height } = picture;
      const reading = await engine.readPhoto({ data, width, height }).catch((cause: unknown) => {
        const advice = t(
          "No puzzle was found in this picture. It should show a whole 9×9 grid, sharp and fairly large.",
        );
        throw new Error(advice, { cause });
      });
      return { reading, view: straightened(picture, reading.corners) };
    });
  }, [file]);

  if (job.value) return <Mending file={file} {...job.value} {...ending} />;
  return (
    <div class="panel">
      <JobStatus job={job} label={t("Reading the picture")} />
      {job.error && <button onClick={ending.onBack}>{t("Back")}</button>}
    </div>
  );
}
