import { serve } from "./serve";
import { solverJobs } from "./solver-jobs";

serve(solverJobs);
