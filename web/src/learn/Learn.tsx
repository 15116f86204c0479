/** The list of techniques, and a page for each, all made from the registry. */
import type { Technique } from "nonet";
import type { ComponentChild } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { Picture, proved } from "../board/Picture";
import { JobStatus, useJob } from "../engine/hooks";
import { capitalise, Setup } from "../shell/setup";
import { type Exercise, Practice } from "./Practice";

function Index(): ComponentChild {
  const { techniques, levels } = useContext(Setup);
  const [query, setQuery] = useState("");
  const found = techniques.filter(({ names, family }) =>
    `${names.join(" ")} ${family}`.toLowerCase().includes(query.trim().toLowerCase()),
  );
  return (
    <div class="article">
      <div class="heading">
        <h1>Techniques</h1>
        <input
          type="search"
          aria-label="Find a technique"
          placeholder="Find a technique"
          onInput={(event) => setQuery(event.currentTarget.value)}
        />
      </div>
      <p class="quiet">
        Easiest first. A cell is named by row and column, so r4c7 is in row 4 and column 7. A house
        is a row, a column or a box, and cells that share one see each other.
      </p>
      {!found.length && <p role="status">No technique has that name.</p>}
      {levels
        .filter((level) => found.some((technique) => technique.level === level))
        .map((level) => (
          <section>
            <h2>{capitalise(level)}</h2>
            <ul class="tiles">
              {found
                .filter((technique) => technique.level === level)
                .map(({ id, names, summary }) => (
                  <li key={id}>
                    <a href={`#learn/${id}`}>
                      <strong>{names[0]}</strong>
                      <span>{summary}</span>
                    </a>
                  </li>
                ))}
            </ul>
          </section>
        ))}
    </div>
  );
}

function Page({ technique }: { technique: Technique }): ComponentChild {
  const { techniques } = useContext(Setup);
  const { id, names, level, summary, bounds, assumes, example } = technique;
  const job = useJob<Exercise>();
  useEffect(() => {
    scrollTo(0, 0);
    job.start(async (engine) => ({
      position: await engine.position(example),
      steps: (await engine.hint(example, { only: id })).steps,
    }));
  }, []);
  const { position, steps: [step] = [] } = job.value ?? {};
  const next = techniques[techniques.indexOf(technique) + 1];
  return (
    <article class="article">
      <p>
        <a href="#learn">All techniques</a>
      </p>
      <h1>{names[0]}</h1>
      <p class="quiet">
        {capitalise(level)}
        {names.length > 1 && `. Also filed under ${names.slice(1).join(", ")}`}.
      </p>
      <p class="lead">{summary}</p>
      {assumes.includes("unique") && <p>It relies on the puzzle having exactly one solution.</p>}
      <JobStatus job={job} label="Drawing" />
      {position && step && (
        <div class="pair">
          <figure>
            <h2>The pattern</h2>
            <Picture
              position={position}
              step={step}
              settings={{ style: "diagram", labels: true }}
              label={`The pattern of ${names[0]}`}
            />
            <figcaption class="quiet">
              Letters stand for digits. What is struck out is eliminated, and what has a double ring
              is placed. Along a solid arrow, if one end is false the other is true; along a dashed
              one, if one is true the other is false.
            </figcaption>
          </figure>
          <figure>
            <h2>An example</h2>
            <Picture position={position} step={step} label={`An example of ${names[0]}`} />
            <figcaption>
              <p>{step.text}</p>
              <p class="notation">{step.notation}</p>
            </figcaption>
          </figure>
        </div>
      )}
      {proved(step) && <Practice technique={technique} />}
      {bounds && <p class="quiet">How far Nonet looks: {bounds}</p>}
      {next && (
        <p>
          Next: <a href={`#learn/${next.id}`}>{next.names[0]}</a>
        </p>
      )}
    </article>
  );
}

export function Learn({ id }: { id?: string }): ComponentChild {
  const technique = useContext(Setup).techniques.find((each) => each.id === id);
  return technique ? <Page key={id} technique={technique} /> : <Index />;
}
