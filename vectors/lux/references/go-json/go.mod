module lockstep/go-json

go 1.22
