import { serve } from "@/kit/worker/serve";
import { solverJobs } from "./solver-jobs";

serve(solverJobs);
