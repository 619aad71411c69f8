import "../site/site.page.js";
