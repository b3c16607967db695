import "../floor.js";
import { showFilter } from "../input/faq-filter.js";

showFilter(document);
