import { xor } from "@/solver/binary";
import { defineNotebook } from "@/state/notebook";
import { KAYLES } from "@/solver/games/octal/misere-kayles";
import { splitValues } from "@/solver/games/unequal-split/values";
import { LASKER, worth } from "./games";

export const notebook = defineNotebook(
  {},
  {
    two: () => worth(KAYLES, 2),
    five: () => worth(KAYLES, 5),
    pieces: () => xor(worth(KAYLES, 2), worth(KAYLES, 5)),
    laskerThree: () => worth(LASKER, 3),
    thirteen: () => splitValues(13)[13] ?? 0,
  },
);
