import { MatchRow } from "@/kit/sketches/MatchRow";

export default <MatchRow x={21} y={62} count={10} pitch={22} height={56} chosen={3} />;
