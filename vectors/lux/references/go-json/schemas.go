package main

var schemas = map[string]func() any{
	"register": func() any { return new(register) },
	"grant":    func() any { return new(grant) },
	"revoke":   func() any { return new(revoke) },
	"request":  func() any { return new(request) },
	"fulfill":  func() any { return new(fulfill) },
	"advance":  func() any { return new(advance) },
	"genesis":  func() any { return new(genesis) },
}

type register struct {
	Digest [32]byte `json:"digest"`
	Type   uint8    `json:"type"`
	Level  int64    `json:"level"`
	Size   uint32   `json:"size"`
}

type grant struct {
	Grantee    address `json:"grantee"`
	Operations uint32  `json:"operations"`
	Expiry     int64   `json:"expiry"`
}

type revoke struct {
	Reason string `json:"reason"`
}

type request struct {
	PermitID [32]byte `json:"permitId"`
	Callback [20]byte `json:"callback"`
	Selector [4]byte  `json:"selector"`
	Expiry   int64    `json:"expiry"`
}

type fulfill struct {
	Result [32]byte `json:"result"`
}

type member struct {
	NodeID    nodeID `json:"node_id"`
	PublicKey []byte `json:"public_key"`
	Weight    uint64 `json:"weight"`
	Index     int64  `json:"index"`
}

type committee struct {
	Members   []member `json:"committee"`
	Threshold int64    `json:"threshold"`
	PublicKey []byte   `json:"publicKey"`
}

type advance struct {
	Epoch uint64 `json:"epoch"`
	committee
}

type genesis struct {
	Version   int64             `json:"version"`
	Message   string            `json:"message"`
	Timestamp int64             `json:"timestamp"`
	Alloc     map[string]uint64 `json:"alloc"`
	committee
}
