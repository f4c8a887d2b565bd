import Bet from "./Bet.astro";
import Choice from "./Choice.astro";
import Deeper from "./Deeper.astro";
import Formula from "./Formula.astro";
import Input from "./Input.astro";
import LessonStep from "./LessonStep.astro";
import Link from "./Link.astro";
import Lose from "./Lose.astro";
import Predict from "./Predict.astro";
import Proof from "./Proof.astro";
import Reveal from "./Reveal.astro";
import Section from "./Section.astro";
import Subsection from "./Subsection.astro";
import Term from "./Term.astro";
import Theorem from "./Theorem.astro";
import Value from "./Value.astro";
import When from "./When.astro";
import Win from "./Win.astro";

/** What a lesson may use without importing it. docs/lessons.md describes each. */
export const TAGS: Readonly<Record<string, unknown>> = {
  h2: Section,
  h3: Subsection,
  a: Link,
  Bet,
  Choice,
  Deeper,
  Formula,
  Input,
  LessonStep,
  Lose,
  Predict,
  Proof,
  Reveal,
  Term,
  Theorem,
  Value,
  When,
  Win,
};
