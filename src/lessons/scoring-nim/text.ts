import { textHook } from "@/kit/frame/text";

export const useText = textHook("lessons/scoring-nim");
