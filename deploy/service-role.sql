-- For psql 15 or newer. `raspisnoy migrate --grant raspisnoy_service` then gives the role its rights.
\getenv password SERVICE_PASSWORD
CREATE ROLE raspisnoy_service LOGIN PASSWORD :'password';
