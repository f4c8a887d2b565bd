import { serve } from "@/kit/worker/serve";
import { queenJobs } from "./queen-jobs";

serve(queenJobs);
