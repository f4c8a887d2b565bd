import type { Rows, Take } from "@/solver/rows";
import { stickWords } from "@/text/rows-words";
import type { Speak, Words } from "@/text/words";

export default function words(speak: Speak): Words<Rows, Take> {
  return stickWords(speak("figure"));
}
