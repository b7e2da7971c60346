// Tells the practice server where this guide is, so that its report can link to these pages.
document.getElementById("report").search = new URLSearchParams({ guide: new URL(".", location).href });
