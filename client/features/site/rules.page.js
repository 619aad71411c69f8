import "./site.page.js";
