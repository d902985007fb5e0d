"""`predigest check`: audits a brief by anyone against the workspace."""
